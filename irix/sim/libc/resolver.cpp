// Name servers, which are those of this machine unless the program changes _res.
#include <netdb.h>
#include <resolv.h>
#include <string.h>

#include "names.h"
#include "translate.h"

static irix___res_state state;
SERVE_ADDRESS(_res, &state)

ASSERT_SAME(RES_INIT);
ASSERT_SAME(RES_USEVC);
ASSERT_SAME(RES_DNSRCH);
static_assert(sizeof state.irix_nsaddr_list == sizeof _res.nsaddr_list);

#undef res_init
SERVE(int, res_init) {
  int result = __res_init();
  auto &irix = state;
  const auto &host = _res;
  TO_IRIX(retrans), TO_IRIX(retry), TO_IRIX(options), TO_IRIX(nscount);
  memcpy(irix.irix_nsaddr_list, host.nsaddr_list, sizeof host.nsaddr_list);
  memcpy(irix.irix_dnsrch, host.dnsrch, sizeof host.dnsrch);
  strcpy(irix.irix_defdname, host.defdname);
  return errno = 0, result;
}

/// Makes a call with the program's settings.
template <class... All> static int ask(auto call, All... arguments) {
  if (!(state.irix_options & RES_INIT))
    serve_res_init();
  else if (!(_res.options & RES_INIT))
    __res_init();
  const auto &irix = state;
  auto &host = _res;
  TO_HOST(retrans), TO_HOST(retry), TO_HOST(options), TO_HOST(nscount);
  memcpy(host.nsaddr_list, irix.irix_nsaddr_list, sizeof host.nsaddr_list);
  int result = call(arguments...);
  irixHostError = h_errno;
  return result;
}

#define FORWARD_QUESTION(name)                                                                     \
  SERVE_AS(name, irix_##name, [](auto... all) { return (ask(name, all...)); })
FOR_EACH(FORWARD_QUESTION, res_mkquery, res_query, res_querydomain, res_search, res_send)
FORWARD(dn_comp, dn_expand, dn_skipname)
