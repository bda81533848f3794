"""An SMTP server on loopback, which keeps what it is sent."""

from email import message_from_bytes, policy
from queue import Queue

from aiosmtpd.controller import Controller

from tests.support.services import free_port


class MailServer:
    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.inbox = Queue()
        self.refusal = None  # a reply to every recipient, such as "451 Later"
        self._controller = Controller(self, "127.0.0.1", self.port, ready_timeout=30)

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    def next(self):
        return self.inbox.get(timeout=20)

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if not self.refusal:
            envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.inbox.put(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"
