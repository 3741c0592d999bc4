"""Makes the one HTML file: page.html, filled with Emscripten's output, the page's scripts and the licences.

Usage: page.py PROGRAM.js LICENCES.txt OUTPUT.html
"""
import base64
import gzip
import json
import re
import sys
from pathlib import Path

HERE = Path(__file__).parent
PLATFORM = HERE.parent / "src" / "system" / "platform"


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def enums_as_javascript(header: str) -> str:
    """Each C enum as an object that is named by its prefix: KEY_TAB becomes KEY.TAB."""
    groups: dict[str, dict[str, int]] = {}
    for body in re.findall(r"enum \w+ \{(.*?)\}", re.sub(r"/\*.*?\*/", "", header, flags=re.S), flags=re.S):
        number = -1
        for prefix, name, value in re.findall(r"([A-Z]+)_(\w+)(?: = (\d+|'.'))?", body):
            number = number + 1 if not value else ord(value[1]) if value[0] == "'" else int(value)
            groups.setdefault(prefix, {})[name] = number
    return "".join(f"const {prefix} = {json.dumps(members)};\n" for prefix, members in groups.items())


def make_page(runtime: Path, licences: Path) -> str:
    names = ("input", "touch", "composition", "glyphs", "files", "downloads", "reading", "page")
    scripts = [read(PLATFORM / "web" / f"{name}.js") for name in names]
    parts = {
        "ICON": base64.b64encode((HERE / "southpaw.svg").read_bytes()).decode(),
        # One byte outside ASCII near the program would have a browser read all of it as 16-bit text.
        "LICENCES": read(licences).encode("ascii", "xmlcharrefreplace").decode(),
        "PROGRAM": base64.b64encode(gzip.compress(runtime.with_suffix(".wasm").read_bytes(), mtime=0)).decode(),
        "RUNTIME": read(runtime),
        "SCRIPTS": "\n".join([enums_as_javascript(read(PLATFORM / "input.h")), *scripts]),
    }
    return re.sub(r"@([A-Z]+)@", lambda match: parts[match[1]], read(HERE / "page.html"))


if __name__ == "__main__":
    program_path, licences_path, output_path = map(Path, sys.argv[1:])
    output_path.write_text(make_page(program_path, licences_path), encoding="utf-8")
