"""Making archives, looking inside them, and spoiling them."""

import hashlib
import json
import zipfile
from io import BytesIO

from django.apps import apps

from cometfall.archives import packing
from cometfall.archives.exporting import export_campaign


def exported(campaign, actor=None):
    export_campaign(campaign, actor, file := BytesIO())
    return file.getvalue()


def members(content):
    with zipfile.ZipFile(BytesIO(content)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def rows_in(content):
    """Every file but the manifest, which says when and from where."""
    return {name: each for name, each in members(content).items() if name != packing.MANIFEST}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := BytesIO(), "w", compression, compresslevel=1) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return file.getvalue()


def altered(content, change):
    """With other contents, and checksums to match."""
    change(contents := packing.unpack(content))
    packing.pack(contents, file := BytesIO())
    return file.getvalue()


def forged(content, files=None, **fields):
    """With these files, listed with true checksums, and these fields in the manifest."""
    held = members(content) | (files or {})
    manifest = json.loads(held[packing.MANIFEST])
    for name, each in (files or {}).items():
        manifest["members"][name] = {"size": len(each), "sha256": hashlib.sha256(each).hexdigest()}
    return zipped(held | {packing.MANIFEST: json.dumps(manifest | fields)})


def census():
    return {model._meta.label: model._base_manager.count() for model in apps.get_models()}
