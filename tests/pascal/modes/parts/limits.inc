const Limit = 10;
{$define HAS_LIMIT}
