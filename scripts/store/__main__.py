from scripts.store import FOLDER, art, page, pastes, screenshots

for folder, pictures in (("art", art.pictures()), ("screenshots", screenshots.pictures())):
    (FOLDER / folder).mkdir(exist_ok=True)
    for name, image in pictures:
        image.save(FOLDER / folder / f"{name}.png", optimize=True)
for name, text in (pastes.files() | {"index.html": page.html()}).items():
    (FOLDER / name).write_text(text, "utf-8")
