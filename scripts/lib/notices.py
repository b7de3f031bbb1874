"""Prints the licences of the crates that are built into the game: notices.py TARGET"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def main() -> None:
    tree = cargo("tree", "--edges=normal", "--prefix=none", f"--target={sys.argv[1]}")
    used = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    # Only the build uses this one, but its typeface goes into the game.
    used |= {" ".join(cargo("tree", "--package=typst-assets").split()[:2])}
    packages = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    print(
        "Lianliankan is built from these crates. Each one's source is on crates.io.\n"
    )
    users: defaultdict[str, list[str]] = defaultdict(list)
    for package in packages:
        name = f"{package['name']} v{package['version']}"
        if name not in used or package["source"] is None:
            continue
        print(f"{name}: {package['license']}  {package['repository'] or ''}".rstrip())
        folder = Path(package["manifest_path"]).parent
        # One level down too, where a font keeps its own licence.
        for file in sorted([*folder.glob("*"), *folder.glob("*/*")]):
            if (
                file.is_file()
                and file.suffix != ".rs"
                and LICENCE_FILE.match(file.name)
            ):
                users[file.read_text(errors="replace").strip()].append(name)
    for text, names in users.items():
        print(f"\n{'=' * 78}\n{', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main()
