#pragma once

// Endless problems: an overview, and then one page for each topic. It keeps the record of what the
// student does there.

#include "lessons/document/generated/generatedlesson.h"

namespace plab {

class Practice : public GeneratedLesson
{
    Q_OBJECT

public:
    explicit Practice(Progress &progress);

    const PracticeRecord &record() const { return m_record; }
    void setRecord(const PracticeRecord &record);
    // Each student has a sequence of problems of their own.
    std::uint64_t seed() const;
    // Nothing for the overview.
    static std::optional<Topic> topicOn(int page);

    void prepare(int index) override;
    void goOn(Topic topic);
    void choose(Topic topic, Stage stage, int form);

signals:
    void recordChanged();

private:
    Lesson outline() const override;
    void notice(int index);
    void moveTo(const TopicRecord &next);

    PracticeRecord m_record;
    std::map<int, std::map<int, Answer>> m_judged; // by page and task
};

} // namespace plab
