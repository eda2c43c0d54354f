"""Where the server listens, and where phones can find it."""

import os
import socket
from ipaddress import IPv4Address

import ifaddr

VIRTUAL_ADAPTERS = ("br-", "bridge", "docker", "tun", "utun", "vbox", "veth", "virbr", "vmnet")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the Wi-Fi first. Nothing is sent."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    ranked = sorted(
        (virtual, address.is_link_local, not address.is_private, str(address))
        for virtual, address in found
        if not address.is_loopback
    )
    return [address for *_, address in ranked]


def check_port(address: str, port: int) -> None:
    """Raise OSError if the port is taken. Granian would silently share it with another server."""
    with socket.socket() as probe:
        if os.name == "posix":  # Lets a restart reuse the port; on Windows it would steal it.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((address, port))
