create function platform.client_network()
returns cidr
language sql stable
return network(set_masklen(platform.client_address(), case
    when family(platform.client_address()) = 6 and not platform.client_address() << '::ffff:0:0/96' then 64
    else -1
end));

comment on function platform.client_network is
'The caller, as limits count it: one IPv6 subscriber has a whole /64 to choose from.';
