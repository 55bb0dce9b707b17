"""Serve the simulator until it is interrupted or terminated."""

import argparse
import signal

from .gateway import VERSIONS
from .server import DEFAULT_PREFIX, DEFAULT_TOKEN, Simulator


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.simulator", description="A simulator of AWX's API.")
    parser.add_argument("--bind", default="127.0.0.1", help="address to listen on")
    parser.add_argument("--port", type=int, default=0, help="0 picks a free port")
    parser.add_argument("--token", default=DEFAULT_TOKEN, help="the admin's token")
    parser.add_argument("--tls-cert", help="serve HTTPS with this certificate chain")
    parser.add_argument("--tls-key", help="the certificate's key, unless it is in the same file")
    parser.add_argument("--prefix", default=DEFAULT_PREFIX, help="where the API is served")
    parser.add_argument("--speed", type=float, default=1.0, help="how many times faster jobs run")
    parser.add_argument("--ascender", action="store_true", help="stand for Ascender, a fork of AWX")
    parser.add_argument("--later-awx", action="store_true", help="lack what AWX has dropped since 24.6.1")
    parser.add_argument("--gateway", choices=VERSIONS, help="stand behind the gateway of this version of AAP")
    parser.add_argument("--sync-seconds", type=float, default=0.0, help="until the controller has a gateway's record")
    parser.add_argument("--no-eda", dest="eda", action="store_false", help="a platform without Event-Driven Ansible")
    parser.add_argument("--eda-alone", action="store_true", help="stand for Event-Driven Ansible by itself")
    parser.add_argument("--old-eda", action="store_true", help="lack what Event-Driven Ansible has gained since 2024")
    stop_signals = {signal.SIGINT, signal.SIGTERM}
    # Blocked before any thread starts, so that only sigwait sees them.
    signal.pthread_sigmask(signal.SIG_BLOCK, stop_signals)
    with Simulator(**vars(parser.parse_args())) as simulator:
        print(f"AWX simulator at {simulator.url}", flush=True)
        signal.sigwait(stop_signals)


if __name__ == "__main__":
    main()
