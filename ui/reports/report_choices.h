#pragma once

#include "ui/paper/report_files.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;

namespace muster {

class ChoiceField;
class DateField;

/// What a report is about, and in what form it goes out.
class ReportChoices : public QWidget {
    Q_OBJECT

public:
    /// It offers only the battles that `viewer` knows of. The campaign must outlast it.
    ReportChoices(const Campaign& campaign, Audience viewer, QWidget* parent = nullptr);

    Outcome<reports::Subject> subject() const;
    void select(const reports::Subject& subject);
    bool isHistory() const;
    bool showsQuality() const;
    paper::ReportFormat format() const;
    /// BBCode, Markdown or Discord.
    paper::ReportFormat forumFormat() const;

    /// After the campaign has changed.
    void reload();
    void remember() const;

signals:
    void changed();
    /// A date is being typed, and may not be whole yet.
    void typing();

private:
    void showRows();

    const Campaign& campaign_;
    Audience viewer_;
    /// Those of the list. A period stands for the morning report, whatever its days.
    std::vector<reports::Subject> subjects_;
    QFormLayout* form_;
    ChoiceField* subject_;
    DateField* day_;
    DateField* since_;
    QCheckBox* publish_;
    QCheckBox* log_;
    QCheckBox* noQuality_;
    ChoiceField* format_;
    ChoiceField* forum_;
};

} // namespace muster
