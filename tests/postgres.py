"""A throwaway PostgreSQL on the loopback address. As a script, it runs pytest on one."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

# PostgreSQL refuses to run as root.
USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


class Postgres:
    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="henshin-postgres-"))
        if USER:
            shutil.chown(self._folder, USER)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"postgres://henshin@127.0.0.1:{port}/postgres"
        self._run("initdb", "--username=henshin", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        # Without fsync a commit still outlives a killed process, though not a power cut.
        settings = f"port={port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\nfsync=off\n"
        with (self._folder / "data" / "postgresql.conf").open("a") as file:
            file.write(settings)
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder / 'log'}")

    def stop(self):
        """As in a crash: with no goodbye to clients, and no checkpoint."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *arguments):
        command = [program, f"--pgdata={self._folder / 'data'}", *arguments]
        subprocess.run(command, user=USER, cwd=self._folder, stdout=subprocess.DEVNULL, check=True)


if __name__ == "__main__":
    with Postgres() as postgres:
        environment = {**os.environ, "DATABASE_URL": postgres.url}
        sys.exit(subprocess.call([sys.executable, "-P", "-m", "pytest", *sys.argv[1:]], env=environment))
