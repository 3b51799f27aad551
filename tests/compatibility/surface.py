"""What a program can rely on: the parameters and the answers.

`python -m tests.compatibility.surface FOLDER` records a release from the requests in that folder's
answers.jsonl. A recorded release is never recorded again.
"""

import json
import sys
from pathlib import Path


def parameters(client):
    found = {}
    for path, item in client.get("/api/v1/openapi.json").json["paths"].items():
        if "get" in item:
            found[path] = {each["name"]: each["schema"] for each in item["get"]["parameters"]}
        else:
            body = item["post"]["requestBody"]["content"]["multipart/form-data"]
            found[path] = body["schema"]["properties"]
    return found


def ask(client, request):
    """A request is a page's address, or the fields of an import."""
    if isinstance(request, str):
        return client.get(f"/api/v1{request}")
    return client.post("/api/v1/import", data=request)


def without_wording(value):
    """Sentences may be reworded, so only their being text is pinned."""
    if isinstance(value, dict):
        return {key: without_wording(each) for key, each in value.items()}
    if isinstance(value, list):
        items = [without_wording(each) for each in value]
        return ["…"] if items and all(each == "…" for each in items) else items
    return "…" if isinstance(value, str) and value.endswith((".", ")")) else value


def record(folder):
    from ratingdesk.site.factory import create_app

    client = create_app().test_client()
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in parameters(client).items())
    (folder / "parameters.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    answers = []
    for line in (folder / "answers.jsonl").read_text(encoding="utf-8").splitlines():
        request = json.loads(line)["request"]
        reply = ask(client, request)
        answer = {"request": request, "status": reply.status_code}
        answers.append(
            json.dumps(answer | {"answer": without_wording(reply.json)}, ensure_ascii=False)
        )
    (folder / "answers.jsonl").write_text("\n".join(answers) + "\n", encoding="utf-8")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
