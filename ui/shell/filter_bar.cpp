#include "ui/shell/filter_bar.h"

#include "core/views/readers.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/theme/icons.h"
#include "ui/theme/side_colours.h"

#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QWheelEvent>

namespace muster {

namespace {

/// It changes only by a choice from its open list, so no stray key or turn of the wheel shows a secret.
class ReaderList : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Space || event->key() == Qt::Key_F4 ||
            event->keyCombination() == (Qt::ALT | Qt::Key_Down)) {
            showPopup();
        } else if (event->key() == Qt::Key_Escape) {
            event->ignore();
        }
    }
};

} // namespace

FilterBar::FilterBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), reader_(new ReaderList), find_(new QLineEdit) {
    reader_->setAccessibleName(tr("Shown to"));
    reader_->setFocusPolicy(Qt::TabFocus);
    reader_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    reader_->setMaxVisibleItems(30);
    find_->setAccessibleName(tr("Find"));
    find_->setPlaceholderText(
        formatted(tr("Find (%1)"), QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText)));
    // Qt's own clear button is inked for a light field.
    QAction* clear = find_->addAction(iconOf(Icon::Close, theme().bandQuiet), QLineEdit::TrailingPosition);
    clear->setText(tr("Clear"));
    clear->setVisible(false);
    connect(clear, &QAction::triggered, find_, &QLineEdit::clear);
    connect(find_, &QLineEdit::textChanged, clear,
            [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    find_->addAction(iconOf(Icon::Find, theme().bandQuiet), QLineEdit::LeadingPosition)->setText(tr("Find"));
    // In a narrow window they give way to the tabs.
    find_->setMinimumWidth(fontMetrics().averageCharWidth() * 12);
    reader_->setMinimumWidth(fontMetrics().averageCharWidth() * 12);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->addWidget(plainLabel(tr("Shown to:")));
    layout->addWidget(reader_, 26);
    layout->addWidget(find_, 22);

    connect(reader_, &QComboBox::activated, this,
            [this](int index) { emit readerChosen(readers_.at(index)); });
    connect(find_, &QLineEdit::textChanged, this,
            [this](const QString& text) { workspace_.setFilter({text}); });
    connect(&workspace, &Workspace::filterChanged, this, [this] {
        if (find_->text() != workspace_.filter().text) {
            find_->setText(workspace_.filter().text);
        }
    });
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        if (change.touches<Node>() || change.touches<Player>() || !workspace_.reader().isGameMaster()) {
            listReaders();
        }
    });
    listReaders();
}

QSize FilterBar::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 60, QWidget::sizeHint().height()};
}

void FilterBar::listReaders() {
    // Who plays is no secret, and the way from one player to the next must not lie through the GM's own
    // window.
    const Campaign& campaign = workspace_.wholeCampaign();
    const Audience shown = workspace_.reader();
    readers_ = readersOf(campaign);
    if (!shown.isGameMaster() && std::ranges::count(readers_, shown) == 0) {
        readers_.push_back(shown);
    }
    readers_.insert(readers_.begin(), Audience::gameMaster());
    reader_->clear();
    for (const Audience reader : readers_) {
        const bool hasSide = reader.side() && isReaderOf(campaign, reader);
        reader_->addItem(hasSide ? swatchOf(sideColour(campaign.roster, *reader.side())) : QIcon(),
                         nameOfReader(campaign, reader));
    }
    reader_->setCurrentIndex(static_cast<int>(std::ranges::find(readers_, shown) - readers_.begin()));
}

void FilterBar::startFinding() {
    find_->setFocus();
    find_->selectAll();
}

void FilterBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        find_->clear();
        emit finished(false);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
               event->key() == Qt::Key_Down) {
        emit finished(true);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace muster
