#pragma once

// The page that the first launch opens. app/window/frontboard.h has its pictures and links.

#include "lessons/base/tr.h"
#include "lessons/document/generated/generatedlesson.h"

namespace plab {

class FrontPage : public GeneratedLesson
{
public:
    explicit FrontPage(Progress &progress) : GeneratedLesson(lesson(), progress) {}

    void prepare(int index) override
    {
        retitle();
        put(index,
            {.text = Tr::tr("A neuron draws one line. This course is about a puzzle that no line "
                            "solves, and how a network learns to solve it, with numbers that you "
                            "can check by hand. Begin with lesson 1, or click a picture.")});
    }

private:
    static Lesson lesson()
    {
        return {.id = "start",
                .title = Tr::tr("Start here"),
                .pages = {{.id = "start", .title = Tr::tr("How a neural network learns")}}};
    }
    Lesson outline() const override { return lesson(); }
};

} // namespace plab
