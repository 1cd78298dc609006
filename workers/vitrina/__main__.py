from vitrina.cli import app

app(prog_name="vitrina")
