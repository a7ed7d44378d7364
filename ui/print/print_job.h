#pragma once

#include "ui/paper/booklet.h"

class QPrinter;

// What Muster asks of a printer before the system's dialog, and what it reads back afterwards.
namespace muster {

enum class Sidedness { PrintersOwn, OneSided, TwoSided };

void preparePrinter(QPrinter& printer, const paper::Booklet& booklet, Sidedness sidedness);

/// Qt's dialog hands a typed list of pages to CUPS, and in Qt 6.4 to the printer as well, so that it would be
/// applied twice. This leaves it with the printer alone, where Muster can check it.
Outcome<> takeRangesFromCups(QPrinter& printer);

/// Sets the printer to whole, upright pages, and gives the paper that its dialog left it with.
QPageSize settlePaper(QPrinter& printer);

/// Whether pages laid out for `layout` go on `paper` at their full size.
bool fitsUnshrunk(const QPageSize& layout, const QPageSize& paper);

/// The pages that the dialog asked for, in its order, with their copies if the printer cannot make those
/// itself. The printer is left to print all that it is given: on one side, if that choice of pages would
/// defeat their blank backs.
Outcome<paper::Booklet> takePagesAskedOf(QPrinter& printer, const paper::Booklet& booklet, int currentPage,
                                         Sidedness sidedness);

} // namespace muster
