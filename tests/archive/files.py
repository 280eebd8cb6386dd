"""Exports, as the pages give and take them."""

import json
from collections import defaultdict
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaign.models import Member


def exported(person, *address):
    response = person.get(*address or ["export-campaign"])
    assert response.status_code == 200
    return response.getvalue()


def files_in(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(content := BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def content_of(export):
    """Each table's rows and each picture's bytes, however the rows are laid out in files."""
    found = defaultdict(list)
    for name, data in files_in(export).items():
        for key, value in json.loads(data).items() if name.endswith(".json") else [(name, data)]:
            found[key] += value if isinstance(value, list) else [value]
    del found["continued"]
    return dict(found)


def edited(export, change):
    """With a function applied to the first part."""
    files = files_in(export)
    change(part := json.loads(files["henshin.json"]))
    return zipped({**files, "henshin.json": json.dumps(part)})


def send(client, content, address=None, **fields):
    return client.post(
        address or reverse("import-campaign"), {"export": SimpleUploadedFile("a.zip", content), **fields}
    )


def import_campaign(client, content):
    """The importer's new seat."""
    response = send(client, content)
    assert response.status_code == 302, response.text.partition('role="alert">')[2][:300]
    return Member.objects.get(campaign=response.url.split("/")[2], user=client.session["_auth_user_id"])
