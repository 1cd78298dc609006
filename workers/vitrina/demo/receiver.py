"""The demo's receiver of change notices, which is the simulator's site."""

from vitrina.database import sessions
from vitrina.demo.simulators.site import PATH


def register(db: sessions.Session, simulator_url: str, is_new: bool) -> None:
    """On every start, as the port may have changed. One that was deleted stays so."""
    receiver = {"name": "Демо-сайт", "url": simulator_url + PATH}
    if is_new:
        db.execute(
            """select notification.issue_secret(notification.save_receiver(
                   null, jsonb_build_object('name', %(name)s::text, 'url', %(url)s::text)
               ))""",
            receiver,
        )
    db.execute(
        """update notification.receiver set url = %(url)s
           where name = %(name)s and url <> %(url)s and url like %(same_path)s""",
        receiver | {"same_path": f"%{PATH}"},
    )
