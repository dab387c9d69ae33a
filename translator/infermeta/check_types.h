#pragma once

#include "translator/pir/program.h"
#include "translator/pir/report.h"
#include "translator/pir/uses.h"

namespace pirbridge {

/// Holds each op of a program that was read from a file against its signature, and gives its results the inferred types
/// and what is known of their elements. Regions and tensor arrays keep their declared types.
void checkTypes(pir::Program& program, const pir::Aliases& aliases, pir::Report& report);

/// Gives each op's results the inferred types, since Paddle's own inference declares some dims wrongly. An op that
/// fails checkTypes() keeps its types, and is not reported.
void correctTypes(pir::Program& program);

}  // namespace pirbridge
