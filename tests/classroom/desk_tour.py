"""The screens on which lessons are opened, edited and shared, and Show with its panels."""

from PIL import Image

LESSON = """title = "Why the fins of the Müller-Lyer figure matter, for Year 12 B"
[[step]]
kind = "card"
text = "Which fins make the line look longer?"
picture = "room.png"
choices = ["Those that point in", "Those that point out", "Neither", "Both", "It depends", "Hmm?"]
answer = 2
[[step]]
kind = "quiz"
code = "muller-lyer-2-40-7"
"""


def stops(teacher):
    """Yields the last click at each screen, from the menu."""

    def through(keys):
        for key in keys.split():
            teacher.click(key)
            yield key

    folder = teacher.app.session.places.exports
    folder.mkdir(exist_ok=True)
    Image.new("L", (80, 60), 128).save(folder / "room.png")
    (folder / "mine.toml").write_text(LESSON, "utf-8")
    teacher.drop(folder / "mine.toml")
    yield "question"
    yield from through("pick2 reveal back open places back alone lesson0 pick1 back back")
    yield from through("edit lesson0 edit answer back back down file next add back")
    teacher.click("back", "back")
    yield from through("share lesson0")
    teacher.write("school.example/illusions/")
    yield "caution"
    yield from through("next back back show tile:muller-lyer about next keep")
