#pragma once

#include "core/store/document.h"
#include "ui/common/form_dialog.h"

class QLineEdit;

namespace muster {

class DateField;

/// Changes a campaign's name and start date.
class CampaignDialog : public FormDialog {
    Q_OBJECT

public:
    CampaignDialog(Document& document, QWidget* parent);

private:
    Outcome<> submit() override;

    Document& document_;
    QLineEdit* name_;
    DateField* start_;
};

} // namespace muster
