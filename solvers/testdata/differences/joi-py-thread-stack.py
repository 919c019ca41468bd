import sys, threading
def main():
    assert threading.current_thread() is not threading.main_thread()
    input(); s = input()
    print(s.replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))
sys.setrecursionlimit(1 << 25)
threading.stack_size(1 << 27)
thread = threading.Thread(target=main)
thread.start()
thread.join()
