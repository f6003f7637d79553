from scripts.store import FOLDER, art, page, pastes, screenshots, trailer

for folder, pictures in (("art", art.pictures()), ("screenshots", screenshots.pictures())):
    (FOLDER / folder).mkdir(exist_ok=True)
    for name, image in pictures:
        image.save(FOLDER / folder / f"{name}.png", optimize=True)
trailer.save(FOLDER / trailer.FILE)
for name, text in (pastes.files() | {"index.html": page.html()}).items():
    (FOLDER / name).write_text(text, "utf-8")
