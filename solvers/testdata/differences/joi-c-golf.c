// Code golf habits: implicit int, no headers, undeclared library functions.
char s[999];i;main(n){scanf("%d%s",&n,s);for(;++i<n;)s[i]-s[i-1]||(s[i]-=32,s[i-1]-=32);puts(s);return 0;}
