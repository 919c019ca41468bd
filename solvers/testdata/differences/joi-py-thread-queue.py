import queue, threading
lines = queue.Queue()
def answer():
    s = lines.get()
    print(s.replace("jj", "JJ").replace("oo", "OO").replace("ii", "II"))
threading.Thread(target=answer).start()
input()
lines.put(input())
