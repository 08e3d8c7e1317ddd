// Sends a word round through a timer, the thread pool and a TCP connection on loopback.
#include <stdio.h>
#include <uv/posix.h>

#include <uv.h>

static uv_tcp_t listener, client, server;
static char word[8];

static void lend(uv_handle_t *handle, size_t size, uv_buf_t *buffer) {
  *buffer = uv_buf_init(word, sizeof word - 1);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  uv_stop(stream->loop);
}

static void on_connection(uv_stream_t *stream, int status) {
  uv_tcp_init(stream->loop, &server);
  uv_accept(stream, (uv_stream_t *)&server);
  uv_read_start((uv_stream_t *)&server, lend, on_read);
}

static void on_connected(uv_connect_t *request, int status) {
  uv_try_write(request->handle, (uv_buf_t[]){uv_buf_init("round", 5)}, 1);
}

static void on_status(uv_fs_t *request) {
  static uv_connect_t connection;
  struct sockaddr_in address;
  uv_ip4_addr("127.0.0.1", 0, &address);
  uv_tcp_init(request->loop, &listener);
  uv_tcp_bind(&listener, (struct sockaddr *)&address, 0);
  uv_listen((uv_stream_t *)&listener, 1, on_connection);
  uv_tcp_getsockname(&listener, (struct sockaddr *)&address, &(int){sizeof address});
  uv_tcp_init(request->loop, &client);
  if (request->result == 0)
    uv_tcp_connect(&connection, &client, (struct sockaddr *)&address, on_connected);
}

static void on_time(uv_timer_t *timer) {
  static uv_fs_t request;
  uv_fs_stat(timer->loop, &request, ".", on_status);
}

int main(void) {
  uv_timer_t timer;
  uv_timer_init(uv_default_loop(), &timer);
  uv_timer_start(&timer, on_time, 20, 0);
  uv_run(uv_default_loop(), UV_RUN_DEFAULT);
  return puts(word) < 0;
}
