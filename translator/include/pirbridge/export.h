#pragma once

/* Marks what the shared library exports. Everything else in it is hidden. */
#ifndef _WIN32
#define PIRBRIDGE_API __attribute__((visibility("default")))
#elif defined(PIRBRIDGE_BUILDING)
#define PIRBRIDGE_API __declspec(dllexport)
#else
#define PIRBRIDGE_API
#endif
