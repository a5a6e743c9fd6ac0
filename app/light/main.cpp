#include "app/dispatcher.h"

int main(int argc, char** argv) {
    return ridgemark::dispatch(argc, argv, nullptr);
}
