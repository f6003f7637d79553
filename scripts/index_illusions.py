"""`python -m scripts.index_illusions` rewrites illusions/index.json from the files beside it."""

from fakeillusions.game import plugin_index
from fakeillusions.game.plugin_search import built_in

if __name__ == "__main__":
    plugins = sorted(built_in(), key=lambda one: one.path)
    index = {one.path.name: plugin_index.Entry("", one.summary) for one in plugins}
    plugin_index.BUILT_IN.write_text(plugin_index.text_of(index), "utf-8", newline="\n")
