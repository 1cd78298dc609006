import pytest

from tests.operations.serving import running_nginx
from tests.servers import eventually
from tests.sync.chain import HTTP
from vitrina.errors import UserError
from vitrina.redirects import listing, serving
from vitrina.stack import ports

LIST = """\
Переезд сайта
Старый адрес;Новый адрес;Заметка

/Меню/Пицца/;/c/пицца;главная
https://old.example/menu/%D1%81%D1%83%D0%BF%D1%8B.html;/c/soups
old.example/%EF%E8%F6%F6%E0;/c/windows
/index.php?id=5&cat=два слова;/p/five?size=30#top
/index.php;/
/kept/;/kept
https://old.example/contacts;https://new.example/contacts
/zone;https://президент.рф/зона
"/a;b $uri {x}";"/to""; return 200 $host; \\ | 100% #'"
/default;/include
"""
MANY = 20_000


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "list.csv").write_bytes(text.encode(encoding))
    return listing.read(tmp_path / "list.csv")


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    home = tmp_path_factory.mktemp("redirects")
    rows = "".join(f"/catalog/item-{n};/p/{n}\n" for n in range(MANY))
    # As if the list's own check had let them through.
    reserved = {
        path.encode().hex() + "?": serving.Move(target="/")
        for path in ("/api/v1/menu", "/admin", "/metrics")
    }
    serving.install(home, read(home, LIST + rows) | reserved)
    with running_nginx(home, ports.choose()) as address:
        yield address


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("/меню/пицца", "/c/%D0%BF%D0%B8%D1%86%D1%86%D0%B0"),
        ("/МЕНЮ//Пицца/?page=2", "/c/%D0%BF%D0%B8%D1%86%D1%86%D0%B0"),
        ("/menu/%d1%81упы.html?utm_source=vk&x=1", "/c/soups?utm_source=vk"),
        ("/%ef%e8%f6%f6%e0", "/c/windows"),
        ("/index.php?cat=Два+слова&yclid=7&id=5", "/p/five?size=30&yclid=7#top"),
        ("/index.php?id=6", "/"),
        ("/contacts", "https://new.example/contacts"),
        ("/zone", "https://xn--d1abbgf6aiiy.xn--p1ai/%D0%B7%D0%BE%D0%BD%D0%B0"),
        ("/a;b $uri {x}", "/to%22;%20return%20200%20%24host;%20%5C%20%7C%20100%25%20#%27"),
        ("/default", "/include"),
        ("/catalog/item-0/", "/p/0"),
        (f"/catalog/item-{MANY - 1}", f"/p/{MANY - 1}"),
    ],
)
def test_an_old_address_moves_however_it_is_spelled(url, old, new):
    reply = HTTP.get(url + old)
    assert (reply.status_code, reply.headers.get("Location")) == (301, new)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/", 200),
        ("/kept/", 200),
        ("/catalog/item-", 404),
        ("/%ee%e8%f6%f6%e0?%ff=%&&", 404),
        ("/api/v1/menu", 400),
        ("/admin/", 200),
        ("/metrics", 401),
    ],
)
def test_other_addresses_and_vitrinas_own_stay(url, path, status):
    assert HTTP.get(url + path).status_code == status


def test_a_page_that_only_changed_its_host_does_not_loop_there(url):
    assert HTTP.get(f"{url}/contacts", headers={"Host": "New.example"}).status_code == 200


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("/меню,/menu\r\n/a?x=1,/b\r\n,\r\n", "utf-8-sig"),
        ('Список, 2027\n\nОткуда;Куда\n"/меню"; /menu \n/a?x=1;/b;\n', "cp1251"),
        ("/меню\t/menu\t301\n/a?x=1\t/b\t301\n/меню/\t/menu", "utf-16"),
        ("# moved\nRedirect 301 /меню   /menu\nRedirect 301 /a?x=1 /b", "utf-8"),
        ("/меню -> /menu\r/a?x=1 → /b", "utf-8"),
        (
            "sep=,\nNo,New URL,Old URL\n1,/menu,www.old.example/меню\n2,/b,HTTP://o.example/a?x=1",
            "utf-8",
        ),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    clean = read(tmp_path, "/меню,/menu\n/a?x=1,/b")
    assert len(clean) == 2
    assert read(tmp_path, text, encoding) == clean


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("/alone", "give an old and a new"),
        ("menu/old,menu/new", "give an old and a new"),
        ("/x,javascript:alert(1)", "give an old and a new"),
        ("/x,1,/y", "may be cut"),
        ("/A/,/elsewhere", "line 1 sends"),
        ("/API/v1/menu,/x", "Vitrina's own"),
        ("/x/../admin,/x", "Vitrina's own"),
        ("/#!/pizza,/x", "after #"),
        ("/menu/*,/x", "pattern"),
        ("/x,https://", "no valid host"),
        ("/x,///other.example", "several slashes"),
        ("/x,/x?page=1", "leads back"),
        ("/x,/y\n/y,/x", "leads back"),
        ("/x,/" + "я" * 600, "longer than"),
    ],
)
def test_a_bad_line_is_named(tmp_path, row, cause):
    with pytest.raises(UserError, match=f"Line 3: .*{cause}"):
        read(tmp_path, f"/a,/b\n\n{row}\n/c,/d")


def test_a_failed_export_does_not_clear_the_list(tmp_path):
    with pytest.raises(UserError, match="has no addresses"):
        read(tmp_path, "")


def test_the_command_changes_a_running_site_and_a_bad_list_does_not(site, tmp_path):
    file = tmp_path / "list.txt"
    file.write_text("/was /is")
    assert site.cli("redirects", file) == "Redirects: 1.\n"
    eventually(lambda: site.get("/was").status_code == 301)

    file.write_text("/new /newer\n/broken")
    assert "Line 2" in site.stack.cli("redirects", file).stderr
    assert [move.target for move in serving.installed(site.stack.home / "redirects").values()] == [
        "/is"
    ]

    site.cli("redirects", "--clear")
    eventually(lambda: site.get("/was").status_code == 404)
