#pragma once

/// The program's h_errno.
extern int irixHostError;
