#pragma once

#include "ui/paper/report_files.h"

#include <QStackedWidget>

class QPlainTextEdit;
class QTextEdit;

namespace muster {

class PagePreview;

/// A report as its format has it: as pages, as its code, or as an e-mail will look.
class ReportPreview : public QStackedWidget {
    Q_OBJECT

public:
    explicit ReportPreview(QWidget* parent = nullptr);

    void present(const reports::Article& article, paper::ReportFormat format, paper::Paper paper);
    void clear();

private:
    QTextEdit* rich_;
    QPlainTextEdit* code_;
    PagePreview* pages_;
};

} // namespace muster
