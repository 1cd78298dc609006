"""What can be checked of docker-compose.yml without a Docker engine."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import psycopg
import pytest
from dotenv import dotenv_values

from tests.servers import ROOT, conda_package, local_postgres
from vitrina.database.migrate import migrate
from vitrina.stack import postgres, postgrest

REQUIRED = {name: f"given-{name}" for name in dotenv_values(ROOT / ".env.example")}


@pytest.fixture(scope="module")
def compose():
    if shutil.which("micromamba"):
        return [
            next(f for f in conda_package("docker-compose").rglob("docker-compose") if f.is_file())
        ]
    if shutil.which("docker"):
        return ["docker", "compose"]
    return pytest.skip("docker-compose.yml is not validated: that needs Docker or micromamba")


@pytest.fixture
def config(compose):
    def run(env):
        command = [*compose, "--env-file", ".env.example"]
        return subprocess.run(
            [*command, "config", "--format=json"],
            cwd=ROOT,
            env={"PATH": os.environ["PATH"], **env},
            capture_output=True,
            text=True,
        )

    return run


@pytest.fixture
def services(config):
    done = config(REQUIRED)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


@pytest.mark.parametrize("missing", REQUIRED)
def test_no_secret_has_a_default(config, missing):
    done = config({name: value for name, value in REQUIRED.items() if name != missing})
    assert done.returncode != 0
    assert missing in done.stderr


def test_only_nginx_is_published_and_only_on_loopback(services):
    published = [
        (name, port["host_ip"]) for name, s in services.items() for port in s.get("ports", [])
    ]
    assert published == [("nginx", "127.0.0.1")]


def test_the_master_key_stays_away_from_the_database(services):
    key = REQUIRED["VITRINA_MASTER_KEY"]
    holders = {name for name, s in services.items() if key in s["environment"].values()}
    assert holders == {"migrate", *postgrest.NAMES, "worker"}


def test_anonymous_callers_have_the_servers_that_they_have_in_the_local_stack(services):
    nginx = services["nginx"]
    for name, (_, pool) in postgrest.ANONYMOUS_POOLS.items():
        own = services["postgrest"]["environment"] | {"PGRST_DB_POOL": pool}
        assert services[name]["environment"] == own
        assert nginx["environment"][name.upper().replace("-", "_")] == f"{name}:3000"
        assert nginx["depends_on"][name]["restart"]
    assert nginx["environment"]["VITRINA_JWT_SECRET"] == own["PGRST_JWT_SECRET"]
    assert nginx["environment"]["VITRINA_LISTEN"] == "127.0.0.1:8080"


def test_minio_is_offered_and_not_published(config, services):
    with_s3 = json.loads(config(REQUIRED | {"COMPOSE_PROFILES": "s3"}).stdout)["services"]
    assert with_s3.keys() - services.keys() == {"minio"}
    assert "minio" in with_s3["nginx"]["depends_on"]
    assert "ports" not in with_s3["minio"]


def test_no_image_is_one_with_known_faults_or_one_that_is_gone(config):
    def version(text):
        return tuple(map(int, re.findall(r"\d+", text)))

    services = json.loads(config(REQUIRED | {"COMPOSE_PROFILES": "s3"}).stdout)["services"]
    for name in postgrest.NAMES:
        assert version(services[name]["image"]) >= (14, 17)
    assert "minio/minio" not in services["minio"]["image"]


def test_every_file_that_it_names_exists(services):
    builds = [s["build"] for s in services.values() if "build" in s]
    mounts = [v for s in services.values() for v in s.get("volumes", []) if v["type"] == "bind"]
    files = [Path(b["context"], b["dockerfile"]) for b in builds]
    files += [Path(mount["source"]) for mount in mounts]
    assert [file for file in files if not file.is_file()] == []


def test_the_role_that_the_init_script_makes_serves_after_migration(tmp_path):
    with local_postgres() as dsn:
        owner = psycopg.conninfo.conninfo_to_dict(dsn)
        env = {
            "PATH": os.environ["PATH"],
            "PGDATA": str(tmp_path),
            "PGHOST": owner["host"],
            "PGPORT": owner["port"],
            "PGPASSWORD": owner["password"],
            "POSTGRES_USER": "vitrina",
            "POSTGRES_DB": "vitrina",
            "VITRINA_AUTHENTICATOR_PASSWORD": "given",
        }
        subprocess.run([ROOT / "deploy/postgres/init.sh"], env=env, check=True)
        migrate(dsn)
        with psycopg.connect(postgres.url(owner["port"], "given", postgres.AUTHENTICATOR)) as api:
            api.execute("set role vitrina_anon")
            assert api.execute("select * from api_storefront.restaurants").fetchall() == []
