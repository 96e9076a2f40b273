#pragma once

#include <QEventLoop>
#include <QThreadPool>

#include <optional>
#include <stop_token>

namespace millrace {

/// Runs one piece of work at a time off the GUI thread. Nothing is heard of work that was stopped or replaced.
class Background {
public:
    Background() { pool_.setMaxThreadCount(1); }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    /// Waits for the work to notice, since it may report to its owner.
    ~Background() {
        stop();
        pool_.waitForDone();
    }

    /// `work` takes a stop token; `done` takes what it returns, on the GUI thread.
    template <class Work, class Done>
    void run(Work work, Done done) {
        stop();
        source_ = {};
        pool_.start([this, work = std::move(work), done = std::move(done), token = source_.get_token()] {
            if (!token.stop_requested()) {
                post(token, [done, answer = std::make_shared<decltype(work(token))>(work(token))] {
                    done(std::move(*answer));
                });
            }
        });
    }

    /// For the work to call: runs `news` on the GUI thread.
    template <class News>
    void post(const std::stop_token& token, News news) {
        QMetaObject::invokeMethod(
            &receiver_,
            [token, news = std::move(news)] {
                if (!token.stop_requested()) {
                    news();
                }
            },
            Qt::QueuedConnection);
    }

    void stop() { source_.request_stop(); }

private:
    QObject receiver_;
    std::stop_source source_;
    QThreadPool pool_;
};

/// For work that the user has asked for and must wait for. The window keeps painting, but takes no input.
template <class Work>
auto awaited(const Work& work) {
    std::optional<decltype(work())> answer;
    QEventLoop loop;
    Background background;
    background.run([&](const std::stop_token&) { return work(); },
                   [&](auto done) {
                       answer = std::move(done);
                       loop.quit();
                   });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return *std::move(answer);
}

} // namespace millrace
