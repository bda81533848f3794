import argparse
import os
import socket
import sys
from importlib import import_module

from django.conf import settings

from voidsite import network, preparation, storage


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="the address to listen on; 0.0.0.0 lets in your network (default: %(default)s)",
    )
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="default: %(default)s")
    parser.add_argument(
        "--public-url",
        type=_public_url,
        default=os.environ.get("VOIDSITE_PUBLIC_URL"),
        metavar="URL",
        help="the address of a tunnel or proxy that leads here",
    )
    parser.add_argument(
        "--server", choices=("daphne", "uvicorn"), default="daphne", help="default: %(default)s"
    )


def run(options: argparse.Namespace) -> int:
    try:
        address, port = _try_listening(options.host, options.port)
    except (OSError, OverflowError) as error:
        where = f"{options.host}, port {options.port}"
        print(f"Cannot listen on {where}: {error}. Try another --port or --host.", file=sys.stderr)
        return 1
    os.environ["VOIDSITE_HOST"] = options.host
    os.environ["VOIDSITE_PORT"] = str(port)
    os.environ["VOIDSITE_PUBLIC_URL"] = options.public_url or ""
    os.environ["PGAPPNAME"] = storage.SERVING

    if not preparation.attempt(preparation.prepare, options.server):
        return 1
    server = import_module(f"voidsite.servers.{options.server}")
    greeting = _greeting(settings.PUBLIC_URL, settings.LOCAL_URLS, settings.DATA_DIR)
    served = server.run(address, port, lambda: print(greeting, flush=True))
    return 0 if served else 1


def _greeting(public_url: str, local_urls: list[str], data: object) -> str:
    first, *others = local_urls
    if public_url:
        lines = [f"Voidsite is at {public_url}/", f"Point your tunnel or proxy at {first}/"]
    else:
        lines = [f"Voidsite is at {first}/", *[f"and at {url}/" for url in others]]
        if network.is_private_to_this_computer(first):
            lines.append("Only this computer can reach it: see --host and --public-url.")
    return "\n".join([*lines, f"Games are kept in {data}. Ctrl+C stops the server."])


def _try_listening(host: str, port: int) -> tuple[str, int]:
    """Fail early and plainly if the port is taken, and turn port 0 into a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family) as trial:
        address, port, *_ = trial.getsockname()
    return address, port


def _public_url(text: str) -> str:
    try:
        return network.origin(text) if text else ""
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
