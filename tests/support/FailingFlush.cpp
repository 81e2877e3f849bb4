#include "support/FailingFlush.h"

extern "C" int fsync(int handle)
{
    return FailingFlush::flush(handle);
}
