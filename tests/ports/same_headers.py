"""same_headers.py COMPILER FOLDER: holds the d3d9.h in FOLDER against the one that comes with a MinGW compiler.

Each fact that a compiled program depends on becomes a constant: a slot's place and type, a field's place and size, an
interface's identifier, a name's value. They are compiled with either header, and must come out the same."""
import re
import subprocess
import sys
from collections.abc import Iterator

compiler, folder = sys.argv[1:]


def compile_c(source: str, *options: str) -> str:
    command = [compiler, "-w", "-xc", "-", "-o", "-", *options]
    return subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True).stdout


def table_facts(header: str) -> Iterator[str]:
    for interface, slots in re.findall(r"struct (IDirect3D\w+)Vtbl *{(.*?)}", header, re.S):
        table = interface + "Vtbl"
        yield f"sizeof({table})"
        for before, name, after in re.findall(r"\s*([^;]*?\*)(\w+)(\)\([^;]*);", slots):
            yield f"offsetof({table}, {name})"
            yield f"__builtin_types_compatible_p(__typeof__((({table} *)0)->{name}), {before}{after})"
        yield from (f"IID_{interface}.{part}" for part in ["Data1", "Data2", "Data3", *(f"Data4[{i}]" for i in range(8))])


def layout_facts(header: str) -> Iterator[str]:
    for fields, name in re.findall(r"struct _D3D\w+ *{([^{}]*)} *(\w+)", header):
        yield f"sizeof({name})"
        for field in re.findall(r"(\w+) *(?:\[\d+\])? *[,;]", fields):
            yield f"offsetof({name}, {field})"
            yield f"sizeof((({name} *)0)->{field})"


def value_facts(header: str, macros: str) -> Iterator[str]:
    for names in re.findall(r"enum \w* *{([^}]*)}", header):
        yield from re.findall(r"(?:^|,)\s*(D3D\w+\b)(?<!FORCE_DWORD)", names)  # That one is only there for its width.
    yield from re.findall(r"#define (D3D\w+) ", macros)


def values(facts: list[str], *options: str) -> list[str]:
    lines = [f'__asm__("fact %c0" : : "n"((int)({fact})));' for fact in facts]
    source = "#include <stddef.h>\n#define INITGUID\n#include <d3d9.h>\nvoid facts(void) {\n" + "\n".join(lines) + "}"
    return re.findall(r"fact (\S+)", compile_c(source, "-S", "-O1", *options))


header = compile_c("#include <d3d9.h>", "-E", "-P", "-I", folder)
macros = compile_c("#include <d3d9.h>", "-E", "-dM", "-I", folder)
facts = [*table_facts(header), *layout_facts(header), *value_facts(header, macros)]
differences = [f"{fact} is {ours}, and in MinGW's {theirs}"
               for fact, ours, theirs in zip(facts, values(facts, "-I", folder), values(facts), strict=True)
               if ours != theirs]
tables = sum(fact.startswith("sizeof(IDirect3D") for fact in facts)
if tables != 17:
    differences.append(f"{tables} tables were found, and Direct3D 9 has 17")
print("\n".join(differences) or f"{len(facts)} facts agree")
sys.exit(bool(differences))
