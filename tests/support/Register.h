#pragma once

#include <QGuiApplication>
#include <QTest>

using TestMain = int (*)(int argc, char** argv);

/// Has `pottery-tests FOLDER/NAME` run `main`, where `file` is FOLDER/NAMETest.cpp.
bool registerTest(const char* file, TestMain main);

template <class Test, class Application>
int runTest(int argc, char** argv)
{
    const Application application(argc, argv);
    Application::setAttribute(Qt::AA_Use96Dpi);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

#define REGISTER_MAIN(main) [[maybe_unused]] const bool main##IsRegistered = registerTest(__FILE__, main);
#define REGISTER_WITH(Test, Application)                                                                               \
    [[maybe_unused]] const bool is##Test##Registered = registerTest(__FILE__, runTest<Test, Application>);
#define REGISTER_TEST(Test) REGISTER_WITH(Test, QCoreApplication)
#define REGISTER_GUI_TEST(Test) REGISTER_WITH(Test, QGuiApplication)
