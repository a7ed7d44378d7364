#include "ui/journal/derived_screen.h"

#include <utility>

namespace muster {

DerivedScreen::DerivedScreen(Workspace& workspace, QWidget* parent) : Screen(parent), workspace_(workspace) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &DerivedScreen::catchUp);
    // A roll or a score need not wait for it.
    connect(&workspace, &Workspace::changed, this, [this] {
        stale_ = true;
        soon_.start();
    });
}

void DerivedScreen::catchUp() {
    if (isVisible() && std::exchange(stale_, false)) {
        derive();
    }
}

void DerivedScreen::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

} // namespace muster
