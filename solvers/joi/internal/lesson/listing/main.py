import sys


# Only the last character can pair with a key.
# A capital equals no key, so it stays for good.
def press(screen, key):
    if screen and screen[-1] == key:
        screen[-1] = key.upper()
        screen.append(key.upper())
    else:
        screen.append(key)


def main():
    sys.stdin.readline()  # N is not needed
    keys = sys.stdin.readline().strip()

    screen = []
    for key in keys:
        press(screen, key)
    print("".join(screen))


main()
