/* Integers in the network's byte order. */
#ifndef __IRIX_NETINET_IN_SYSTM_H
#define __IRIX_NETINET_IN_SYSTM_H

typedef unsigned short n_short;
typedef unsigned int n_long;
typedef unsigned int n_time;

#endif
