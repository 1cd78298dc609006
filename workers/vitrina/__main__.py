from vitrina.cli import app

# The worker's child process imports this module too.
if __name__ == "__main__":
    app(prog_name="vitrina")
