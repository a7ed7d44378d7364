#include "ui/exchange/background_job.h"

namespace muster {
namespace {

constexpr int momentMilliseconds = 150;
constexpr int pollMilliseconds = 40;

} // namespace

BackgroundJob::BackgroundJob(QWidget* parent) : QProgressBar(parent) {
    setRange(0, 100);
    setAccessibleName(tr("Progress"));
    hide();
    connect(&timer_, &QTimer::timeout, this, &BackgroundJob::poll);
}

BackgroundJob::~BackgroundJob() {
    cancel();
}

void BackgroundJob::cancel() {
    if (thread_) {
        progress_->cancel();
        thread_->wait();
        thread_.reset();
    }
    done_ = {};
    timer_.stop();
    hide();
}

void BackgroundJob::run(const QString& what, const std::function<void(Progress*)>& work,
                        std::function<void()> done) {
    cancel();
    setFormat(what + " %p%");
    done_ = std::move(done);
    progress_ = std::make_unique<Progress>();
    thread_.reset(QThread::create(work, progress_.get()));
    thread_->start();
    thread_->wait(momentMilliseconds);
    timer_.start(pollMilliseconds);
    poll();
}

void BackgroundJob::poll() {
    if (!thread_->isFinished()) {
        setValue(progress_->percent());
        show();
        return;
    }
    const std::function<void()> done = std::move(done_);
    cancel();
    done();
}

} // namespace muster
