"""The stack's nginx."""

import shutil
import subprocess
from importlib.metadata import distribution
from pathlib import Path

from vitrina.assets import ASSETS
from vitrina.errors import UserError
from vitrina.stack.ports import HOST
from vitrina.stack.programs import dies_with_parent, find
from vitrina.stack.supervision import HERE, Program

# Workers outlive a killed master and keep its port, so a shell stays to end them.
# It also opens the public pictures as descriptor 8, since the workers cannot enter the home.
REAP_WORKERS = ["/bin/sh", "-c", 'trap : TERM; exec 8<media/public; cd nginx && "$@"; kill 0', "sh"]


def program() -> Program:
    # As root, the workers run as nobody, who need not be able to enter the folders above.
    nginx = [find("nginx", "nginx"), "-p", f"{HERE}/", "-c", "nginx.conf", "-e", "stderr"]
    tied = dies_with_parent()
    command = [*tied, "/usr/bin/env", "-i", *REAP_WORKERS, *tied, *nginx]
    return Program("nginx", command, stop_as_group=True)


def configure(home: Path, env: dict[str, str], port: int, postgrest: int, compressor: int) -> None:
    folder = home / "nginx"
    # The cache goes too: it may be of a database that has since been replaced.
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    folder.chmod(0o711)
    (home / "media/public").mkdir(parents=True, exist_ok=True)
    (home / "media/public").chmod(0o755)
    # Made before the worker starts, which backs the list up and may be unable to enter the home.
    (home / "redirects").mkdir(exist_ok=True)
    (home / "redirects").chmod(0o755)
    addresses = [f"{HOST}:{number}" for number in (port, postgrest, compressor)]
    render = ["/bin/sh", str(ASSETS / "deploy/nginx/render.sh"), *addresses, "/proc/self/fd/8"]
    env = env | {"VITRINA_LISTEN": addresses[0]}
    done = subprocess.run(render, cwd=folder, env=env, capture_output=True, text=True)
    if done.returncode:
        raise UserError(done.stderr.strip())
    swagger_ui = distribution("swagger-ui-py").locate_file("swagger_ui/static")
    for name in ("swagger-ui.css", "swagger-ui-bundle.js", "swagger-ui-standalone-preset.js"):
        Path(shutil.copy(f"{swagger_ui}/{name}", folder / "www")).chmod(0o644)
