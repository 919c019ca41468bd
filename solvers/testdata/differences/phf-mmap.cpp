// Speed hunter habits: AVX2 pragmas, immintrin, mmap of stdin with a read fallback, write and _exit.
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")
#include <bits/stdc++.h>
#include <immintrin.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
using u8 = uint8_t; using u32 = uint32_t;
alignas(64) static u8 t[1<<21], mul[64][64];
static char ob[100016], spare[3<<20], *p;
inline __attribute__((always_inline)) u32 ri(){while(*p<48)++p;u32 x=0;while(*p>=48)x=x*10+(*p++&15);return x;}
inline int rc(){while(*p<48)++p;char c=*p++;return c=='P'?0:c=='H'?1:2;}
int main(){
    struct stat st; fstat(0,&st);
    p=(char*)mmap(nullptr,st.st_size,PROT_READ,MAP_PRIVATE,0,0);
    if(p==MAP_FAILED){p=spare;ssize_t r,o=0;while((r=read(0,spare+o,sizeof spare-o))>0)o+=r;}
    for(int a=0;a<64;a++)for(int b=0;b<64;b++)for(int x=0;x<6;x+=2)mul[a][b]|=(b>>2*(a>>x&3)&3)<<x;
    constexpr u8 L[]={0b00'01'00,0b10'01'01,0b10'10'00};
    u32 n=ri(),q=ri(),m=2u<<std::__lg(n-1);
    memset(t,0b100100,2*m);
    int f=rc();
    for(u32 i=1;i<n;i++)t[m+i]=L[rc()];
    for(u32 i=m;--i;)t[i]=mul[t[i*2]][t[i*2+1]];
    char*o=ob;
    for(;;){
        *o++="PHF"[t[1]>>2*f&3];
        if(__builtin_expect(!q--,0))break;
        u32 i=ri()-1;int c=rc();
        if(!i)f=c;else for(t[i+=m]=L[c];i>>=1;)t[i]=mul[t[i*2]][t[i*2+1]];
    }
    *o++=10;
    write(1,ob,o-ob);
    _exit(0);
}
