name: Before the Guard Returns
# Put your own name and licence here.
rights_owner: The setter of this problem
license: permission
limits:
  memory: 256
