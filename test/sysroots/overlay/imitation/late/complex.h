/* Needs another compiler's built-in constant. */
#ifndef _MOCK_COMPLEX_H
#define _MOCK_COMPLEX_H

#define complex _Complex
#define I __I__

#endif
