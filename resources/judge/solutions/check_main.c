int main(void) {
    read_board();
    printf("%d\n", checks());
    return 0;
}
