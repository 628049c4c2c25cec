#include "lessons/explain/byhand/slip.h"

#include "lessons/base/tr.h"

namespace plab {

EnumRow rowOf(Slip slip)
{
    switch (slip) {
    case Slip::Tie: return {"tie", Tr::tr("Taking the wrong side for a sum of zero")};
    case Slip::NoActivation: return {"no-activation", Tr::tr("Giving the sum as the output")};
    case Slip::NoBias: return {"no-bias", Tr::tr("Leaving the bias out of a sum")};
    case Slip::NeedlessUpdate:
        return {"needless-update", Tr::tr("Updating on a row that was right")};
    case Slip::NoRate: return {"no-rate", Tr::tr("Leaving the rate out of an update")};
    case Slip::NoSlope: return {"no-slope", Tr::tr("Leaving the activation’s slope out of a δ")};
    case Slip::ExtraSlope:
        return {"extra-slope", Tr::tr("Keeping the sigmoid’s slope under cross-entropy")};
    case Slip::SlopeOfSum:
        return {"slope-of-sum", Tr::tr("Putting the sum where the output belongs in a slope")};
    case Slip::MissedPath: return {"missed-path", Tr::tr("Following only one of the paths back")};
    case Slip::UpdatedWeight:
        return {"updated-weight", Tr::tr("Passing δ back through a new weight")};
    case Slip::OldWeight: return {"old-weight", Tr::tr("Going on with the weights from the start")};
    case Slip::Sign: return {"sign", Tr::tr("Getting a sign wrong")};
    }
    return {};
}

} // namespace plab
