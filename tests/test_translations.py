"""The admin app has Russian for every sentence that the server may show to staff."""

import ast
import json
import re

from tests.servers import ROOT

RUSSIAN = {
    english: russian
    for topic in ROOT.glob("admin/src/i18n/server/*.json")
    for english, russian in json.loads(topic.read_text()).get("sentences", {}).items()
}
SOURCES = [
    "db/functions/**/*.sql",
    "deploy/nginx/errors.js",
    "deploy/nginx/nginx.conf.template",
    "workers/vitrina/iiko/*.py",
    "workers/vitrina/media/*.py",
    "workers/vitrina/worker/*.py",
    "workers/vitrina/settings.py",
    "admin/src/api/ApiError.ts",
]
# What only guests, programs or the command line are told; and chats, which have their own Russian.
NOT_FOR_STAFF = re.compile(
    r"/(api_(guest|service|storefront)|customer)/|/(chat_phrase|draft_catalog|public_id"
    r"|attach_picture_by_name|product_page|receive_webhook|find_(?!blockers|cautions|fit_)\w+"
    r"|\w*master_key|\w*_cart|(offer|limit|stock|order)_problems)\.sql"
    r"|/checkout/(choose_payment|limit_guest|(place|write)_order|read_(address|text)|require_terms)"
)
SENTENCE = re.compile(r"([A-Z\"]|iiko|%s).*[a-z]{2}.* .*[.?]|%s failed\. %s|[A-Z].*\. %s")


def sql_strings(text):
    # nginx drops a hint that is for the command line.
    text = re.sub(
        r"(?s)comment on .*?';\n|hint = (format\(\s*)?'[^']*(`vitrina| --)[^']*'", "", text
    )
    text = re.sub(r"'\s*\n\s*'", "", text)
    found = re.findall(r"--.*|'((?:[^']|'')*)'", text)
    return [re.sub(r"%\d\$s", "%s", string.replace("''", "'")) for string in found]


def python_strings(node):
    if isinstance(node, ast.JoinedStr):
        return ["".join(p.value if isinstance(p, ast.Constant) else "%s" for p in node.values)]
    if isinstance(node, ast.Constant):
        return [str(node.value)]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return []
    return [string for child in ast.iter_child_nodes(node) for string in python_strings(child)]


def strings(path):
    text = path.read_text()
    if path.suffix == ".py":
        return python_strings(ast.parse(text))
    return sql_strings(text) if path.suffix == ".sql" else re.findall(r'"([^"\n]*)"', text)


def written():
    paths = [path for pattern in SOURCES for path in ROOT.glob(pattern)]
    return {s for path in paths if not NOT_FOR_STAFF.search(str(path)) for s in strings(path)}


def test_every_sentence_has_its_russian():
    assert sorted(set(filter(SENTENCE.fullmatch, written())) - RUSSIAN.keys()) == []


def test_no_russian_outlives_its_sentence():
    assert sorted(RUSSIAN.keys() - written()) == []


def test_a_translation_names_only_values_that_its_sentence_has():
    for english, russian in RUSSIAN.items():
        assert all(int(n) <= english.count("%s") for n in re.findall(r"\{(\d)", russian)), english
