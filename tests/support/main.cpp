#include "support/Register.h"

#include <iostream>

namespace
{

QMap<QString, TestMain>& tests()
{
    static QMap<QString, TestMain> all;
    return all;
}

} // namespace

bool registerTest(const char* file, TestMain main)
{
    tests().insert(QString(file).section('/', -2).remove("Test.cpp"), main);
    return true;
}

int main(int argc, char* argv[])
{
    const TestMain test = argc > 1 ? tests().value(argv[1]) : nullptr;
    if (test == nullptr) {
        std::cerr << "pottery-tests TEST [Qt Test's options], where TEST is one of:\n"
                  << tests().keys().join('\n').toStdString() << '\n';
        return 2;
    }
    argv[1] = argv[0];
    return test(argc - 1, argv + 1);
}
