"""Lays the example model out in folders and archives."""

import shutil
import struct
import tarfile
import zipfile

from jobs import ROOT

EXAMPLE = ROOT / "examples" / "model"
PROGRAM = (EXAMPLE / "classifier.pdmodel").read_bytes()
WEIGHTS = (EXAMPLE / "classifier.pdiparams").read_bytes()
RETRAINED = WEIGHTS[:-4] + struct.pack("<f", 42)
# The example network with another activation.
OTHER_PROGRAM = PROGRAM.replace(b"\x1a\x04relu", b"\x1a\x04tanh")


def lay_model(folder, prefix="inference", program=PROGRAM, weights=WEIGHTS):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{prefix}.pdmodel").write_bytes(program)
    if weights:
        (folder / f"{prefix}.pdiparams").write_bytes(weights)
        shutil.copy(EXAMPLE / "classifier.pdiparams.info", folder / f"{prefix}.pdiparams.info")
    return folder


def pack(archive, *folders):
    """The archive's extension says how."""
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
            for folder in folders:
                for path in sorted(folder.rglob("*")):
                    packed.write(path, path.relative_to(folder.parent))
    else:
        with tarfile.open(archive, "w" if archive.suffix == ".tar" else f"w:{archive.suffix[1:]}") as packed:
            for folder in folders:
                packed.add(folder, folder.name)
    return archive


def files_below(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def contents_of(folder):
    return {name: (folder / name).read_bytes() for name in files_below(folder)}
