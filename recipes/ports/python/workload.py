"""Uses each module that rests on another port. It needs the files "key" and "certificate"."""
import ctypes
import socket
import sqlite3
import ssl
import threading
import zlib

numbers = (ctypes.c_int * 3)(3, 1, 2)
pointer = ctypes.POINTER(ctypes.c_int)
compare = ctypes.CFUNCTYPE(ctypes.c_int, pointer, pointer)(lambda a, b: a[0] - b[0])
ctypes.CDLL("libc.so.1").qsort(numbers, 3, ctypes.sizeof(ctypes.c_int), compare)
assert list(numbers) == [1, 2, 3]

assert sqlite3.connect(":memory:").execute("select 6 * ?", [7]).fetchone() == (42,)

serving = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
serving.load_cert_chain("certificate", "key")
listener = serving.wrap_socket(socket.create_server(("127.0.0.1", 0)), server_side=True)
threading.Thread(target=lambda: listener.accept()[0].sendall(zlib.compress(b"hello"))).start()
connection = socket.create_connection(listener.getsockname())
trusting = ssl.create_default_context(cafile="certificate")
assert zlib.decompress(trusting.wrap_socket(connection, server_hostname="localhost").recv()) == b"hello"
